import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'

const ASKED_ON_WINDOWS =
  "[Console]::OutputEncoding = [Text.Encoding]::UTF8; [Environment]::GetFolderPath('MyDocuments')"

/** OneDrive moves it on Windows, and Linux names it in the user's language. */
function documentsFolder(): string | undefined {
  if (process.platform === 'darwin') return undefined
  const [program, ...args] =
    process.platform === 'win32'
      ? ['powershell.exe', '-NoProfile', '-NonInteractive', '-Command', ASKED_ON_WINDOWS]
      : ['xdg-user-dir', 'DOCUMENTS']
  try {
    const told = execFileSync(program, args, { encoding: 'utf8', windowsHide: true }).trim()
    // A desktop that has no such folder answers with the home folder itself.
    return isAbsolute(told) && resolve(told) !== homedir() ? told : undefined
  } catch {
    return undefined
  }
}

/** Where new shows are kept. A shelf that has been begun stays where it is. */
export function homeFolder(): string {
  if (process.env.APPRENTICE_HOME) return resolve(process.env.APPRENTICE_HOME)
  const usual = join(homedir(), 'Documents', 'Apprentice')
  const documents = !existsSync(usual) && documentsFolder()
  return documents ? join(documents, 'Apprentice') : usual
}
