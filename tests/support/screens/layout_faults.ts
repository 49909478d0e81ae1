/**
 * Runs in the page, and lists what is wrong with its layout. `inView` has selectors of what must be
 * wholly seen without scrolling. It is sent as text, so it may use nothing outside itself.
 */
export function layoutFaults(inView: readonly string[]): string[] {
  const faults: string[] = [];
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".for-screen-readers") && element.getBoundingClientRect().height > 0;
  const all = (selector: string) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter(isShown);
  const fail = (element: Element, fault: string) => {
    const name = element.getAttribute("aria-label") ?? element.textContent!.slice(0, 40);
    faults.push(`<${element.localName}> "${name}" ${fault}`);
  };
  const around = (element: Element): Element[] =>
    element.parentElement ? [element.parentElement, ...around(element.parentElement)] : [];
  const scrollers = (element: Element) =>
    around(element).filter((box) => getComputedStyle(box).overflowY !== "visible");
  const holds = (outer: DOMRect, inner: DOMRect) =>
    inner.left > outer.left - 1 && inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const screen = new DOMRect(0, 0, clientWidth, clientHeight);
  const isSeen = (element: Element) =>
    [screen, ...scrollers(element).map((box) => box.getBoundingClientRect())]
      .every((box) => holds(box, element.getBoundingClientRect()));
  const words = all("*").filter((element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim())
  );
  const controls = all("button, a, input, select, summary");

  if (document.activeElement === document.body) faults.push("The body has the focus");
  if (scrollWidth > clientWidth) faults.push(`The page is ${scrollWidth} px wide`);

  for (const selector of inView) {
    if (all(selector).length === 0) faults.push(`Nothing is shown for ${selector}`);
    for (const element of all(selector)) if (!isSeen(element)) fail(element, "is out of view");
  }

  for (const canvas of all(".field > canvas")) {
    const box = canvas.getBoundingClientRect();
    const width = Math.min(box.width, box.height * 16 / 9);
    const height = width * 9 / 16;
    const isReplay = canvas.closest("[data-phase=results]");
    if (!isSeen(canvas) && !isReplay) fail(canvas, "is out of view");
    for (const element of [...words, ...controls, ...all("svg, .guide-picture")]) {
      // The camera's guide is for someone who is not yet in the picture, and so not in the game.
      if (element.closest(".guide") && !document.querySelector(".guide.aside")) continue;
      // The cards are part of the arena, and are there only while nothing is being played.
      if (element.closest(".cards")) continue;
      const own = element.getBoundingClientRect();
      const apartX = Math.abs(own.x + own.width / 2 - box.x - box.width / 2);
      const apartY = Math.abs(own.y + own.height / 2 - box.y - box.height / 2);
      const overlaps = apartX < (own.width + width) / 2 - 1 &&
        apartY < (own.height + height) / 2 - 1;
      if (overlaps && isSeen(element)) fail(element, "covers the arena");
    }
  }

  const seenWords = words.filter(isSeen);
  seenWords.forEach((element, index) => {
    const own = element.getBoundingClientRect();
    for (const other of seenWords.slice(0, index)) {
      // The middle line of each, since the boxes of close-set lines overlap where no ink is.
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const middle = own.y + own.height / 2;
      const meets = own.left < right - 1 && own.right > left + 1 && middle > top && middle < bottom;
      const isInline = [element, other].every((one) => getComputedStyle(one).display === "inline");
      if (meets && !isInline && !other.contains(element) && !other.closest("dialog > header")) {
        fail(element, `lies on "${other.textContent}"`);
      }
    }
  });

  for (const element of new Set([...controls, ...words])) {
    const boxes = scrollers(element);
    if (!isSeen(element)) element.scrollIntoView({ block: "center" });
    // A script can scroll what a person can't.
    const isCutOff = boxes.some((box) =>
      box.scrollLeft > 0 || box.scrollTop > 0 && getComputedStyle(box).overflowY === "hidden"
    );
    const { x, y, width, height } = element.getBoundingClientRect();
    const isTall = height > Math.min(clientHeight, ...boxes.map((box) => box.clientHeight));
    if (isCutOff || !isSeen(element) && !isTall) fail(element, "can't be scrolled into view");
    else if (controls.includes(element)) {
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      if (!element.contains(top)) fail(element, "is covered");
    }
    for (const box of around(element)) box.scrollTo(0, 0);
  }
  return faults;
}
