export default {
  extends: "stylelint-config-standard",
  rules: {
    // Rules are grouped by the part of the screen that they draw, whatever their weight.
    "no-descending-specificity": null,
    // Safari knows these only with the prefix.
    "property-no-vendor-prefix": [true, { ignoreProperties: ["-webkit-user-select", "-webkit-text-size-adjust"] }],
  },
};
