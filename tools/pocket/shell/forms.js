// Turning a form, or a page's call of `fetch`, into a Request whose body can be read back.

function quoted(text) {
  return `"${text.replace(/["\\\r\n]/g, "_")}"`;
}

// WebKit cannot read back a body of form data that holds a file, so it is put together here.
function asMultipart(fields) {
  const boundary = `cuatrola-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
  const parts = [];
  for (const [name, value] of fields) {
    const fileName = typeof value === "string" ? "" : `; filename=${quoted(value.name)}`;
    const heading = `Content-Disposition: form-data; name=${quoted(name)}${fileName}`;
    parts.push(`--${boundary}\r\n${heading}\r\n\r\n`, value, "\r\n");
  }
  parts.push(`--${boundary}--\r\n`);
  return new Blob(parts, { type: `multipart/form-data; boundary=${boundary}` });
}

export function requestOfFetch(address, { method, headers, body }) {
  // A frame has classes of its own, so `instanceof` would not know its form data.
  const isFormData = body?.[Symbol.toStringTag] === "FormData";
  return new Request(address, { method, headers, body: isFormData ? asMultipart(body) : body });
}

export function requestOfForm(form, button) {
  const attribute = (name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  const address = new URL(attribute("action"), form.ownerDocument.URL);
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  if (attribute("method").toLowerCase() !== "post") {
    address.search = new URLSearchParams(fields);
    return new Request(address);
  }
  const body = attribute("enctype") === "multipart/form-data" ? asMultipart(fields) : new URLSearchParams(fields);
  return new Request(address, { method: "POST", body });
}
