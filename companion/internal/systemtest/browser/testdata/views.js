// Notes the size of screen for which the host last sent a view.
{
  const { fetch } = window;
  window.fetch = async (url, request) => {
    const response = await fetch(url, request);
    if (String(url).endsWith("/events")) {
      const reader = response.clone().body.getReader();
      const note = () => requestAnimationFrame(() => (window.laidOutFor = JSON.parse(request.body).screen));
      reader.read().then(note, () => {}).then(() => reader.cancel().catch(() => {}));
    }
    return response;
  };
}
