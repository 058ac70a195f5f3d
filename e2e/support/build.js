export { ensureBuild as default } from '../../scripts/setup/checkout.js'
