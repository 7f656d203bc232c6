"""Opening a .docx file, unless it is damaged, encrypted or too large."""

import io
import zipfile
from typing import IO

import docx
from docx.document import Document

from explaingec.errors import InputError
from explaingec.formats.files import File, open_bytes, unpacking_limit

ALWAYS_UNPACKED, MAX_UNPACKED_BYTES = 5_000_000, 200_000_000
MAX_XML_BYTES = 50_000_000
MAX_PARTS = 2000

# An encrypted document is kept in the container of the old .doc format.
_OLD_CONTAINER = bytes.fromhex("d0cf11e0a1b11ae1")
_SMALLER = "Copy the essay into a new document, without large pictures."


def open_document(path: File) -> Document:
    """The document, in memory."""
    with open_bytes(path) as stream:
        try:
            document = docx.Document(_unpacked(stream, path))
            if document.element.getroottree().docinfo.doctype or document.element.body is None:
                raise ValueError("its XML is not Word's")
        except InputError:
            raise
        except Exception as error:  # A damaged file can fail anywhere, in any way.
            raise InputError(
                f"{path} is damaged, or is not a Word document ({error}). Open it in Word, and "
                'save it as "Word Document (.docx)".'
            ) from error
    return document


def _unpacked(stream: IO[bytes], path: File) -> IO[bytes]:
    """A copy with no compression, since python-docx unpacks a part past its declared size."""
    if stream.read(len(_OLD_CONTAINER)) == _OLD_CONTAINER:
        raise _encrypted(path)
    size = stream.seek(0, io.SEEK_END)
    limit = unpacking_limit(size, ALWAYS_UNPACKED, MAX_UNPACKED_BYTES)
    if size > limit:
        raise InputError(f"{path} is too large: it has over {limit:,} bytes. {_SMALLER}")
    packed, copy = zipfile.ZipFile(stream), io.BytesIO()
    parts = packed.infolist()
    xml = [part for part in parts if part.filename.lower().endswith((".xml", ".rels"))]
    for amount, most, unit in (
        (len(parts), MAX_PARTS, "parts"),
        (sum(part.file_size for part in parts), limit, "bytes"),
        (sum(part.file_size for part in xml), MAX_XML_BYTES, "bytes of XML"),
    ):
        if amount > most:
            raise InputError(f"{path} is too large: it unpacks to over {most:,} {unit}. {_SMALLER}")
    with zipfile.ZipFile(copy, "w") as plain:
        for part in parts:
            if part.flag_bits & 1:
                raise _encrypted(path)
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("Word does not compress in this way")
            with packed.open(part) as content:
                plain.writestr(part.filename, content.read(part.file_size))
    return copy


def _encrypted(path: File) -> InputError:
    return InputError(
        f"{path} is encrypted with a password, or is an old .doc file. Open it in Word, and save "
        'it as "Word Document (.docx)" with no password.'
    )
