// Angular's service worker, with one repair. It writes down each new tab in a cache of its own,
// and where storage is full that write would fail the page itself, even with a network.
// The note is also held in memory, so the worker can do without it.
const put = Cache.prototype.put;
Cache.prototype.put = function (request, response) {
  return put.call(this, request, response).catch((error) => {
    if (this.name !== 'db:control' || error.name !== 'QuotaExceededError') throw error;
  });
};

// Only the server knows whether it has rooms. Offline there are none, and that is no error.
self.addEventListener('fetch', (event) => {
  if (!event.request.url.endsWith('/rooms.json')) return;
  event.stopImmediatePropagation();
  event.respondWith(fetch(event.request).catch(() => new Response('false')));
});

// The rooms' own requests are never stored, so they go straight to the server.
self.addEventListener('fetch', (event) => {
  if (/\/(api|socket\.io)\//.test(event.request.url.slice(self.registration.scope.length - 1))) {
    event.stopImmediatePropagation();
  }
});

// A host that sends the content security policy as a header makes Trusted Types apply here too.
const SCRIPT = 'ngsw-worker.js';
const policy = self.trustedTypes?.createPolicy('default', { createScriptURL: () => SCRIPT });
importScripts(policy?.createScriptURL(SCRIPT) ?? SCRIPT);
