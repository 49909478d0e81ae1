/**
 * A browser that translates a page swaps each text node for `<font>` elements. Preact goes on writing
 * to the node that it made, so the words would freeze. Here each such node goes back in, empty,
 * beside its translation. Once Preact changes or removes it, the translation is taken out, and the
 * browser translates the new words.
 */

/** The words of each text node that is kept empty. */
const originals = new WeakMap<Node, string>();

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";
const isText = (node: Node): boolean => node instanceof Text;

function restoreWords(node: Node): void {
  if (!node.nodeValue && originals.has(node)) node.nodeValue = originals.get(node)!;
  originals.delete(node);
}

/** All of an element's, since a translation may join or reorder its text nodes. */
function dropTranslation(parent: Node): void {
  for (const child of [...parent.childNodes]) {
    if (isTranslation(child)) child.remove();
    else restoreWords(child);
  }
}

function keepEmpty(text: Node, { target, nextSibling }: MutationRecord): void {
  if (!originals.has(text)) originals.set(text, text.nodeValue!);
  text.nodeValue = "";
  target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
}

function follow(records: MutationRecord[]): void {
  const translated = new Set(
    records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation))
      .map(({ target }) => target),
  );
  const outdated = new Set<Node>();
  // Last first, so that each node's old neighbour is back before it is.
  for (const record of records.reverse()) {
    const { type, target, removedNodes } = record;
    if (type === "characterData" && originals.delete(target) && target.parentNode) {
      outdated.add(target.parentNode);
    }
    for (const node of [...removedNodes].filter(isText)) {
      if (translated.has(target) && !node.parentNode) keepEmpty(node, record);
      else if (originals.has(node)) {
        restoreWords(node);
        outdated.add(target);
      }
    }
  }
  outdated.forEach(dropTranslation);
}

/** Keeps the text under `root` changing while the browser translates it. */
export function survivePageTranslation(root: Node): void {
  new MutationObserver((records, observer) => {
    follow(records);
    // Forgets the changes that were made here.
    observer.takeRecords();
  }).observe(root, { childList: true, characterData: true, subtree: true });
}
