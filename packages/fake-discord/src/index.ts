export { Actor } from './actor.js';
export { FakeDiscord } from './discord.js';
export { ACKNOWLEDGE_WITHIN_MS, type Interaction } from './interaction.js';
export { type Attachment, isPrivate, isThinking, type Message } from './messages.js';
export { ClientRefusal, type FileValue, type OptionValues } from './options.js';
export type { CommandOption, OptionChoice, RegisteredCommand } from './schema/commands.js';
export type { ActionRow, Modal } from './schema/components.js';
export type { Component } from './schema/layout.js';
export { type Channel, MEMBER_PERMISSIONS, makeUser, type Role, type User } from './world.js';
