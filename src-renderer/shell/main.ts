// First, so that Pixi needs no eval and the content policy can stay strict.
import 'pixi.js/unsafe-eval'
import './no-eval'
import '@fontsource-variable/inter'
import '@fontsource-variable/source-serif-4'
import '@fontsource-variable/source-serif-4/wght-italic.css'
import './theme.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppWindow from './AppWindow.vue'

createApp(AppWindow).use(createPinia()).mount('#app')
