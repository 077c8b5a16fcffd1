export default {
  title: "Friends far away",
  invite: "Invite friends far away",
  showLink: "Link for friends far away",
  whatItIs: "You get a link to send, and your friends join from anywhere.",
  howLongItLasts:
    "The computer that runs Sobremesa must stay on: the link lasts only until Sobremesa stops.",
  throughCloudflare:
    "The game will pass through Cloudflare, a US company. It will be able to see the room's names, answers, cards and photos.",
  whatVisitorsCan:
    "Anyone with the link and a room's code can join that room. They cannot create rooms, or open your library.",
  start: "OK, get the link",
  opening: "Getting the link…",
  notInstalled:
    "This needs cloudflared, Cloudflare's free program, on the computer that runs Sobremesa. You install it only once.",
  openTerminal: {
    windows: "On that computer, open the Start menu, type PowerShell and press Enter.",
    macos: "On that computer, press ⌘ and Space, type Terminal and press Enter.",
    linux: "On that computer, open the Terminal.",
  },
  paste: "Paste this line there, press Enter, and accept if it asks:",
  comeBack: "When it has finished, come back here.",
  stillMissing: "It is not there yet. Look at that window: has it finished, with no error?",
  tryAgain: "Try again",
  copy: "Copy",
  copyLink: "Copy the link",
  copied: "Copied",
  sendIt: "Send your friends this link, or a picture of the QR code.",
  thenTheCode: "They will need the room's code too.",
  mayTakeAMinute: "A new link may take a minute to work. Keep this computer on.",
  qr: "QR code of the link for friends far away",
  stop: "Stop sharing",
  stopping: "Friends far away will be cut off, and this link will never work again.",
  failed: "The link for friends far away could not be made.",
  whyItFails:
    "Check that this computer has internet. Some school and office networks block Cloudflare: try a phone's hotspot.",
  reconnecting: "Friends far away are cut off. Reconnecting…",
  mayComeBack: "Check this computer's internet. If it comes back soon, the same link works.",
  lost: "The link for friends far away has stopped working.",
  sendTheNewOne:
    "The next link will be a different one, so send it again. Your friends then tap “I already have a seat”, and you let them back in.",
  newLink: "Get a new link",
  whatToDo: "What to do",
  details: "What cloudflared said",
};
