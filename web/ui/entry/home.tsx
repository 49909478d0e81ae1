import type { JSX } from "preact";
import { Logo } from "../components/logo.tsx";
import { CodeForm } from "./code_form.tsx";
import { Hero } from "./hero.tsx";
import { HostButton } from "./host_button.tsx";

export function Home(): JSX.Element {
  return (
    <main class="entrance">
      <div class="welcome">
        <h1>
          <Logo />
        </h1>
        <p class="tagline">The party game you play with your whole body</p>
        <Hero />
      </div>
      <div class="card stack">
        <HostButton />
        <CodeForm />
        <HostButton demo />
        <p class="soft small centred">
          For 1 to 8 players, in one room or far apart. Your picture never leaves your device.
        </p>
      </div>
    </main>
  );
}
