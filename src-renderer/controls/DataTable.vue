<script setup lang="ts">
import type { Table } from '#core/export/charts'

defineProps<{ table: Table; none: string }>()
</script>

<template>
  <p v-if="table.rows.length === 0" class="quiet">{{ none }}</p>
  <table v-else :aria-label="table.title">
    <thead>
      <tr>
        <th v-for="(head, at) in table.heads" :key="at">{{ head }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, at) in table.rows" :key="at">
        <td v-for="(cell, column) in row" :key="column" dir="auto">{{ cell }}</td>
      </tr>
    </tbody>
  </table>
  <p v-for="note in table.notes" :key="note" class="bad">{{ note }}</p>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  overflow-wrap: normal;
}
th {
  color: var(--quiet);
  font-weight: 500;
  text-align: left;
}
td,
th {
  padding: 3px 10px 3px 0;
  vertical-align: top;
}
</style>
