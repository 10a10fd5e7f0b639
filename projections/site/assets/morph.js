// Bringing the page up to date in place, so that focus, scrolling and half-typed text all stay.

/** Makes the children of `old` match those of `fresh`. Elements are paired by id, or by order. */
export function morph(old, fresh, onChange = () => {}) {
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  for (const node of [...old.children]) if (node.id && !ids.has(node.id)) node.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    const match = findMatch(next, node);
    if (match) {
      while (next !== match) next = removeAndGetNext(next);
      next = match.nextSibling;
      update(match, node, onChange);
    } else {
      old.insertBefore(node, next);
      onChange(node);
    }
  }
  while (next) next = removeAndGetNext(next);
}

/** One with an id may be further on. One without must be next, or after some white space. */
function findMatch(first, node) {
  for (let each = first; each; each = each.nextSibling) {
    if (each.nodeName === node.nodeName && each.id === node.id) return each;
    if (!node.id && each.nodeType === Node.ELEMENT_NODE) break;
  }
  return null;
}

function removeAndGetNext(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function update(old, fresh, onChange) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) onChange(Object.assign(old, { data: fresh.data }));
    return;
  }
  if (fresh.hasAttribute("data-keep")) return;
  for (const name of old.getAttributeNames()) {
    // Whether a <details> is open is the reader's choice.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, fresh, onChange);
}
