// The short suite in Firefox.
import { launchFirefox } from './firefox.js';
import { runSuite } from './suite.js';

runSuite('Firefox', launchFirefox);
