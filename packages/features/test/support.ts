export const SETTINGS = {
  label: "y",
  id: null,
  columns: null,
  ignore: [],
  scaling: "standard",
  validation_share: 0.2,
  split_seed: 0,
};

export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
