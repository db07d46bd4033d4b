// The build puts this in the page itself, after a drawn copy of home, so it runs before the first
// paint and before any other script has arrived. It must stay small, and import nothing.

const [, route = ''] = /^#\/([^/?]*)/.exec(location.hash) ?? [];
const copy = document.getElementById('first-paint');

function chosenTheme(): unknown {
  try {
    return JSON.parse(localStorage.getItem('parlour.settings.theme') ?? 'null');
  } catch {
    return null;
  }
}

const theme = chosenTheme();
const isDark =
  theme === 'dark' || (theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
document.documentElement.setAttribute('data-theme', isDark ? 'dark' : 'light');

// A link into a game shows that game's card alone, and fetches its code beside the app's own.
for (const template of document.querySelectorAll<HTMLTemplateElement>('template[data-route]')) {
  if (template.dataset['route'] === route) document.head.append(template.content);
}
if (route !== '' && copy) {
  const card = copy.querySelector(`li:has([href="#/${CSS.escape(route)}"])`);
  copy.replaceChildren(card ?? '');
  copy.className = 'waiting';
  copy.inert = true;
  copy.ariaHidden = 'true';
}

export {};
