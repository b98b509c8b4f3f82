export default async function stopDatabase() {
  await globalThis.testRunDatabase?.stop();
}
