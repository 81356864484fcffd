/** The server's one role. */
export const ROLE = { id: '900000000000000020', name: 'Assistants' };
