const loading = new Map<string, Promise<unknown>>();

/** Adds a style sheet that the page names but does not link, since the join form does without it. */
export function loadStyle(name: "room" | "editor"): Promise<unknown> {
  const href = document.querySelector<HTMLMetaElement>(`meta[name="${name}-style"]`)!.content;
  if (!loading.has(name)) {
    loading.set(
      name,
      new Promise((onload, onerror) => {
        const link = document.createElement("link");
        document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
      }),
    );
  }
  return loading.get(name)!;
}
