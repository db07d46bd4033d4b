let isHosted = false;

/** Whether this copy is served by `parlour host`. Any other has a `rooms.json` that says "false". */
export async function hasRooms(): Promise<boolean> {
  isHosted ||= await fetch('rooms.json')
    .then(async (answer) => (await answer.text()) === 'true')
    .catch(() => false);
  return isHosted;
}
