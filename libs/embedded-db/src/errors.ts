/** Something the operator can put right. The message is one line that names the cause. */
export class DataFolderError extends Error {
  override readonly name = 'DataFolderError';
}
