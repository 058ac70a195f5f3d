<script setup lang="ts">
import { useEventListener, useTitle } from '@vueuse/core'
import { defineAsyncComponent, watch } from 'vue'
import { useLeftJob } from '../cameras/left-job'
import { openDrawing } from '../inspector/set-actions'
import ShelfDialog from '../shelf/ShelfDialog.vue'
import { useBookmark } from '../state/bookmark'
import { openFile, pastedFile } from '../state/file-actions'
import { useCommandKeys } from '../state/keys'
import { useMessages } from '../state/messages'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import CommandPalette from './CommandPalette.vue'
import FirstScreen from './FirstScreen.vue'
import PaneLayout from './PaneLayout.vue'
import QuestionDialog from './QuestionDialog.vue'
import RestoreDialog from './RestoreDialog.vue'
import ShortcutSheet from './ShortcutSheet.vue'
import StatusToasts from './StatusToasts.vue'
import TopBar from './TopBar.vue'
import TroubleBanner from './TroubleBanner.vue'
import UnfinishedDialog from './UnfinishedDialog.vue'
import { provideCommands } from './command-table'

const ExportDialog = defineAsyncComponent(() => import('../cameras/ExportDialog.vue'))
const VideoDialog = defineAsyncComponent(() => import('../cameras/VideoDialog.vue'))
const PrintDialog = defineAsyncComponent(() => import('../drafts/PrintDialog.vue'))
const DraftDialog = defineAsyncComponent(() => import('../drafts/DraftDialog.vue'))
const DrawingDialog = defineAsyncComponent(() => import('../inspector/DrawingDialog.vue'))
const PasteDialog = defineAsyncComponent(() => import('../drafts/PasteDialog.vue'))
const LyricsDialog = defineAsyncComponent(() => import('../music/LyricsDialog.vue'))
const ReadThroughDialog = defineAsyncComponent(() => import('../music/ReadThroughDialog.vue'))
const RuleDialog = defineAsyncComponent(() => import('../knowledge/RuleDialog.vue'))
const [shows, workspace, messages] = [useShow(), useWorkspace(), useMessages()]

provideCommands()
useCommandKeys()
useLeftJob()
useBookmark()
useTitle(() => (shows.show ? `${shows.show.title} · Apprentice` : 'Apprentice'))
// A question is about the show that was open when it was asked.
watch(
  () => shows.open,
  (now, before) => {
    if (!before || now?.opening === before.opening) return
    if (!messages.question?.isLoose) messages.question = undefined
    if (now?.path !== before.path && shows.unfinished.some(({ show }) => show === before.path))
      messages.say(
        `What you were typing is kept with ${before.show.title}, for when it is next opened.`,
      )
  },
  { flush: 'sync' },
)
useEventListener(
  'dragover',
  (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
)
useEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0]
  if (!file) return
  event.preventDefault()
  void (shows.open && /\.dxf$/i.test(file.name) ? openDrawing(file) : openFile(file))
})
useEventListener('paste', ({ clipboardData: copied }) => {
  if (!copied || shows.open || workspace.dialog || messages.question) return
  const text = copied.getData('text/plain')
  const file = text.trim() ? pastedFile(text, copied.getData('text/html')) : copied.files[0]
  if (file) void openFile(file)
})
</script>

<template>
  <div class="window">
    <div><TopBar /><TroubleBanner v-if="shows.open?.trouble" :trouble="shows.open.trouble" /></div>
    <PaneLayout v-if="shows.open" :key="shows.openings" />
    <FirstScreen v-else-if="shows.line !== 'connecting'" />
    <StatusToasts />
    <CommandPalette v-if="workspace.dialog === 'palette'" />
    <RestoreDialog v-if="workspace.dialog === 'restore' || shows.offer" :key="shows.offer?.cause" />
    <PasteDialog v-if="workspace.dialog === 'paste'" />
    <ShelfDialog v-if="workspace.dialog === 'shelf'" />
    <UnfinishedDialog v-if="workspace.dialog === 'unfinished'" />
    <ShortcutSheet v-if="workspace.dialog === 'shortcuts'" />
    <ExportDialog v-if="workspace.dialog?.startsWith('export') && shows.open" />
    <VideoDialog v-if="workspace.dialog === 'video' && shows.open" />
    <LyricsDialog v-if="workspace.dialog === 'lyrics' && shows.open" />
    <ReadThroughDialog v-if="workspace.dialog === 'read-through' && shows.open" />
    <RuleDialog v-if="workspace.dialog?.endsWith('rule') && shows.open" />
    <PrintDialog v-if="workspace.paper && shows.open" :paper="workspace.paper" />
    <DraftDialog v-if="workspace.draft && shows.open" :preview="workspace.draft" />
    <DrawingDialog v-if="workspace.drawing && shows.open" v-bind="workspace.drawing" />
    <QuestionDialog
      v-if="messages.question"
      :key="messages.question.title"
      :question="messages.question"
    />
  </div>
</template>

<style scoped>
.window {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
</style>
