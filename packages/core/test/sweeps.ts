/** A sweep takes a sample, unless WHOLE_SWEEPS is set as it is in CI. */
export const swept = ({ sample, whole }) => (process.env.WHOLE_SWEEPS ? whole : sample);
