import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Keeps `--cqw` and `--cqh` on an element at a hundredth of its width and height. They stand in for
 * CSS container units, which came with Chromium 105, Safari 16 and Firefox 110.
 */
export function useContainerUnits<Container extends HTMLElement>(): RefObject<Container | null> {
  const ref = useRef<Container>(null);
  useLayoutEffect(() => {
    const container = ref.current!;
    function measure(): void {
      container.style.setProperty("--cqw", `${container.clientWidth / 100}px`);
      container.style.setProperty("--cqh", `${container.clientHeight / 100}px`);
    }
    // The height may follow from the width, and an observer must not resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(container);
    measure();
    return () => observer.disconnect();
  }, []);
  return ref;
}
