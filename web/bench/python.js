// Finds the Python that runs the baselines.
import { spawnSync } from 'node:child_process';

/**
 * Returns the command of a Python that has a module.
 * @param {string} module
 */
export function pythonWith(module) {
  const python = [process.env.PYTHON ?? 'python3', '/usr/bin/python3'].find(
    (name) => spawnSync(name, ['-c', `import ${module}`]).status === 0,
  );
  if (python) return python;
  throw new Error(
    `The baselines need ${module}. Run \`sudo apt-get install python3-${module}\`, ` +
      'or name a Python that has it in PYTHON.',
  );
}
