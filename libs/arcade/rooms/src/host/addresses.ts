import { inject, signal, type Signal } from '@angular/core';
import { HostApi } from '@parlour/rooms/data';
import { isLocal } from '@parlour/shared/share';

/**
 * The addresses to give players, the best first. That is this page's own, unless it leads only to
 * this computer, and then the server is asked. It needs an injection context.
 */
export function watchAddresses(): Signal<readonly string[]> {
  const own = new URL('.', location.href).href;
  const addresses = signal<readonly string[]>(isLocal(own) ? [] : [own]);
  if (isLocal(own)) {
    void inject(HostApi)
      .addresses()
      .then((reply) => {
        addresses.set(reply.ok ? reply.value : [own]);
      });
  }
  return addresses;
}
