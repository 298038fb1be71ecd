// Records too large for localStorage, whose few megabytes all other games share.

const DATABASE = "tengen";
const TABLE = "records";

function finished<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function inTable<T>(
  mode: IDBTransactionMode,
  action: (table: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
  const database = await finished(opening);
  const transaction = database.transaction(TABLE, mode);
  const request = action(transaction.objectStore(TABLE));
  database.close();
  // A full disk shows only when the transaction ends.
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export function readLargeText(id: string): Promise<string> {
  return inTable("readonly", (table) => table.get(id));
}

export function writeLargeText(id: string, text: string): Promise<unknown> {
  return inTable("readwrite", (table) => table.put(text, id));
}

export function removeLargeText(id: string): Promise<unknown> {
  return inTable("readwrite", (table) => table.delete(id));
}
