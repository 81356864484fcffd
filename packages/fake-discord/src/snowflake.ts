const DISCORD_EPOCH = 1_420_070_400_000;
let counter = 0;

export function snowflake(now = Date.now()): string {
  return `${(BigInt(Math.floor(now) - DISCORD_EPOCH) << 22n) | BigInt(counter++ % 2 ** 22)}`;
}
