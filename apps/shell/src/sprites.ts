/** The sprites that every screen uses. */
export const COMMON_SPRITES = ['icons', 'pictures'];

/**
 * Fetches `art/NAME.svg` into the page, once, after which `<use href="#NAME-ID">` shows a drawing.
 * A `use` that named the file itself would be slower to make, and ask the server on every screen.
 */
export function loadSprite(name: string): void {
  if (document.getElementById(name)) return;
  const holder = Object.assign(document.createElement('div'), { id: name, hidden: true });
  document.body.append(holder);

  // The page's policy lets no text become markup, but this request parses its own answer.
  const request = new XMLHttpRequest();
  request.open('GET', `art/${name}.svg`);
  request.responseType = 'document';
  request.onloadend = () => {
    const sprite = request.status === 200 ? request.responseXML?.documentElement : null;
    if (sprite) {
      for (const drawing of sprite.children) drawing.id = `${name}-${drawing.id}`;
      holder.append(sprite);
    } else {
      holder.remove();
      addEventListener('online', loadSprite.bind(null, name), { once: true });
    }
  };
  request.send();
}
