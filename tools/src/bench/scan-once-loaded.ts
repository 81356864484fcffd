// Reads the picture on standard input so many times, and prints what each cost.
import { buffer } from 'node:stream/consumers';
import { scanPicture } from '@magic-square/scan';

const picture = await buffer(process.stdin);
const times = [];
while (times.length < Number(process.argv[2])) {
  const before = process.cpuUsage();
  await scanPicture(picture);
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
}
console.log(JSON.stringify({ times, megabytes: Math.round(process.resourceUsage().maxRSS / 1024) }));
