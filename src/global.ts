// The script-tag bundle: everything for the browser, as the global `wetlight`.
export * from './index'
export * from './render'
