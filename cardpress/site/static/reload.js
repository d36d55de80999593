// Added to pages by `cardpress serve`: reloads when the site has been built again.

const shown = new URL(import.meta.url).search.slice(1);

setInterval(async () => {
  const response = await fetch("/.state").catch(() => null);
  if (response?.ok && (await response.text()) !== shown) location.reload();
}, 500);
