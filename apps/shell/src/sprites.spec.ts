import { loadSprite } from './sprites';

const SPRITE = '<svg xmlns="http://www.w3.org/2000/svg"><symbol id="play"/></svg>';

let requests: XMLHttpRequest[];

function answer(request: XMLHttpRequest, status: number) {
  const responseXML = new DOMParser().parseFromString(SPRITE, 'image/svg+xml');
  Object.defineProperties(request, {
    status: { value: status },
    responseXML: { value: responseXML },
  });
  request.dispatchEvent(new Event('loadend'));
}

beforeEach(() => {
  document.body.replaceChildren();
  requests = [];
  jest.spyOn(XMLHttpRequest.prototype, 'send').mockImplementation(function (this: XMLHttpRequest) {
    requests.push(this);
  });
});

it('a sprite is fetched once, and its drawings are named after it', () => {
  loadSprite('icons');
  loadSprite('icons');
  answer(requests[0]!, 200);
  loadSprite('icons');
  expect(requests).toHaveLength(1);
  expect(document.getElementById('icons-play')?.localName).toBe('symbol');
  expect(document.getElementById('play')).toBeNull();
});

it('an error page is kept out, and the sprite can be asked for again', () => {
  loadSprite('icons');
  answer(requests[0]!, 404);
  expect(document.querySelector('svg')).toBeNull();
  loadSprite('icons');
  expect(requests).toHaveLength(2);
});

it('a sprite that did not arrive is fetched when the connection returns', () => {
  loadSprite('pictures');
  answer(requests[0]!, 0);
  dispatchEvent(new Event('online'));
  answer(requests.at(-1)!, 200);
  expect(document.getElementById('pictures-play')).not.toBeNull();
  expect(requests.at(-1)).not.toBe(requests[0]);
});
