<script setup lang="ts">
import { lengthInWords, parseLength } from '#core/show/units'
import { useShow } from '../state/show-store'
import TypedField from './TypedField.vue'

/** With no `unit` it is a length, shown and typed in the show's own units. */
const props = defineProps<{
  label: string
  value: number
  min: number
  max: number
  unit?: string
  set(value: number): Promise<boolean> | boolean
}>()
const shows = useShow()

const inWords = (value: number) =>
  props.unit === undefined
    ? lengthInWords(value, shows.units)
    : `${Number(value.toFixed(2))} ${props.unit}`.trim()

function accept(typed: string) {
  const bare = typed
    .replace(props.unit ?? '', '')
    .replace(',', '.')
    .trim()
  const value =
    props.unit === undefined
      ? parseLength(typed, shows.units)
      : /^-?(\d+\.?\d*|\.\d+)$/.test(bare)
        ? Number(bare)
        : undefined
  if (value === undefined)
    return `“${typed}” is not a ${props.unit === undefined ? 'length' : 'number'}.`
  if (value < props.min || value > props.max)
    return `It must be from ${inWords(props.min)} to ${inWords(props.max)}.`
  return props.set(Math.round(value * 1000) / 1000)
}
</script>

<template>
  <TypedField :label="label" :value="inWords(value)" :accept="accept" />
</template>
