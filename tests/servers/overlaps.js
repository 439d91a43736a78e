(page) => {
  // Lists each text or picture of a page that lies over one of its pictures.
  const pictures = [...page.images];
  const boxes = pictures.map((picture) => [picture, picture.src, picture.getBoundingClientRect()]);
  const walker = page.createTreeWalker(page.body, page.defaultView.NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    if (!text.data.trim()) continue;
    const range = page.createRange();
    range.selectNodeContents(text);
    for (const line of range.getClientRects()) boxes.push([text, text.data, line]);
  }
  if (!pictures.length || pictures.some((it) => it.height < 100)) return ["a picture is missing"];
  const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > 1;
  const covers = (node, box, picture) => {
    const under = picture.getBoundingClientRect();
    return node != picture && shared(box, under, "left", "right") && shared(box, under, "top", "bottom");
  };
  return boxes.filter(([node, , box]) => pictures.some((it) => covers(node, box, it))).map(([, name]) => name);
}
