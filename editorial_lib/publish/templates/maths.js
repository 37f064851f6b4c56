// STIX-Web is the one font in the MathJax wheel, and there are no image fonts to fall back on.
window.MathJax = {
  tex2jax: { inlineMath: [["$", "$"], ["\\(", "\\)"]], processEscapes: true, preview: "none" },
  "HTML-CSS": { availableFonts: [], webFont: "STIX-Web", imageFont: null, matchFontHeight: false, scale: 108 },
  TeX: { Macros: { blacksquare: "\\mathrm{\u25a0}", square: "\\mathrm{\u25a1}" } }, // else they slant
  "fast-preview": { disabled: true },
  messageStyle: "none",
  showMathMenu: false,
};
