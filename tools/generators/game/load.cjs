// Nx cannot load TypeScript on Node 20 by itself, so it comes in by this door.
require('tsx/cjs/api').register();

module.exports = require('./generator');
