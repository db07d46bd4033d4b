export { BACKUP_LIMIT, readBackup } from './backup-file';
export type { Contents } from './contents';
export { ExportDao } from './export-dao';
export { HoldingsDao } from './holdings-dao';
export { ImportDao, type Added, type Merged } from './import-dao';
