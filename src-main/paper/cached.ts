export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const known = cache.get(key)
  return known !== undefined || cache.has(key) ? known! : cache.set(key, make()).get(key)!
}
