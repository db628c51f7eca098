// Giving the player a file: through the phone's share sheet where it takes such a file, and
// otherwise as a download.

const MILLISECONDS_TO_SAVE = 60_000;

export function isFile(response) {
  return response.headers.get("Content-Disposition")?.startsWith("attachment");
}

function nameOf(response) {
  const disposition = response.headers.get("Content-Disposition");
  const encoded = disposition.match(/filename\*=UTF-8''([^;]+)/i);
  return encoded ? decodeURIComponent(encoded[1]) : disposition.match(/filename="?([^";]+)/i)[1];
}

// Says whether the player has had the share sheet, even if they then closed it.
async function offerToShare(file) {
  const isPhone = matchMedia("(pointer: coarse)").matches;
  if (!isPhone || !navigator.canShare?.({ files: [file] })) return false;
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    return error.name === "AbortError";
  }
}

function download(file) {
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MILLISECONDS_TO_SAVE);
}

export async function handOver(response) {
  const type = response.headers.get("Content-Type").split(";")[0];
  const file = new File([await response.blob()], nameOf(response), { type });
  if (!(await offerToShare(file))) download(file);
}
