/** A mistake in what was asked for. Its message names the cause and the fix, and is safe to show. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
