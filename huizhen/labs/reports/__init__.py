"""Reads lab reports: pasted text, PDFs, spreadsheets, photos and scans."""
