/** Runs in the page: the name of everything that the application has kept on the device. */
export function readKept(): Promise<string[]> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('amana');
    opening.onsuccess = () => {
      const reading = opening.result.transaction('kept').objectStore('kept').getAllKeys();
      reading.onsuccess = () => resolve(reading.result.map(String));
      opening.result.close();
    };
  });
}
