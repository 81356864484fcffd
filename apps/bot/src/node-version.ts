/** Our libraries `require` ES modules, which is what sets the range in `engines`. */
export const isNodeSupported = process.features.require_module;

export const UNSUPPORTED_NODE = `Node ${process.versions.node} (${process.execPath}) is too old. Use Node 20.19 or a later 20, or 22.12 or later.`;
