import { CustomId } from '../../discord/custom-id.js';
import { required, textField, wholeField } from '../../discord/fields.js';

const assignment = required(textField());
const page = required(wholeField(0, 99));

export const postId = new CustomId('class:1:post', { assignment });
export const startId = new CustomId('class:1:start', { assignment });
export const reportId = new CustomId('class:1:report', {});
export const extendId = new CustomId('class:1:extend', { assignment });
export const extendedId = new CustomId('class:1:extended', { assignment });
export const closeId = new CustomId('class:1:close', { assignment });
export const withdrawId = new CustomId('class:1:withdraw', { assignment });
export const withdrawnId = new CustomId('class:1:withdrawn', { assignment });

export const rosterId = new CustomId('class:1:roster', { page });
export const removeId = new CustomId('class:1:remove', { page });
export const inviteId = new CustomId('class:1:invite', {});
export const joinId = new CustomId('class:1:join', {});

/** In the report's menu, beside the ids of the assignments. */
export const ALL_WORK = 'all';
