// The short suite in WebKit.
import { launchWebKit } from './webkit.js';
import { runSuite } from './suite.js';

runSuite('WebKit', launchWebKit);
