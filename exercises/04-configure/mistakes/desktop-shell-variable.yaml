check: desktop
why: Only a shell knows $USER.
edits:
  - file: claude_desktop_config.json
    find: "/Users/ada/helpdesk-token.txt"
    replace: "/Users/$USER/helpdesk-token.txt"
