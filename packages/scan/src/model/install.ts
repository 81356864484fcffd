// The last step of this package's build.
import { resolve } from 'node:path';
import { copyModelFiles } from './files.js';

copyModelFiles(resolve('package.json'), 'dist/model-files');
