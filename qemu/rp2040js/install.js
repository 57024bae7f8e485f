// Loads rp2040js. The first use installs it in the user's cache, so that only users of this board need it.
'use strict';

const childProcess = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const version = require('./package.json').dependencies.rp2040js;

/** @param {string} folder */
function install(folder) {
    fs.mkdirSync(path.dirname(folder), { recursive: true });
    const staging = fs.mkdtempSync(`${folder}.`);
    try {
        for (const name of ['package.json', 'package-lock.json']) {
            fs.copyFileSync(path.join(__dirname, name), path.join(staging, name));
        }
        childProcess.execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], {
            cwd: staging,
            stdio: ['ignore', 'ignore', 'pipe'],
        });
        fs.renameSync(staging, folder);
    } catch (error) {
        // Another run may have finished the same installation first.
        if (!fs.existsSync(folder)) {
            throw new Error(`cannot install rp2040js ${version} with npm: ${error.message}`);
        }
    } finally {
        fs.rmSync(staging, { recursive: true, force: true });
    }
}

/** @param {(message: string) => void} announce */
function loadRp2040js(announce) {
    const cache = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache');
    const folder = path.resolve(cache, 'barebean', `rp2040js-${version}`);
    if (!fs.existsSync(folder)) {
        announce(`barebean: installing the emulator rp2040js ${version} in ${folder}\n`);
        install(folder);
    }
    return require('node:module').createRequire(path.join(folder, 'package.json'))('rp2040js');
}

module.exports = { loadRp2040js };
