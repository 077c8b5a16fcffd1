/** @type {typeof import("./en.js").default} */
export default {
  title: "Amigos a distancia",
  invite: "Invitar a amigos que están lejos",
  showLink: "Enlace para quienes están lejos",
  whatItIs: "Recibes un enlace para enviar, y tus amigos entran desde donde estén.",
  howLongItLasts:
    "El equipo donde corre Sobremesa debe seguir encendido: el enlace solo dura hasta que Sobremesa se cierra.",
  throughCloudflare:
    "El juego pasará por Cloudflare, una empresa de EE. UU., que podrá ver los nombres, las respuestas, las cartas y las fotos de la sala.",
  whatVisitorsCan:
    "Quien tenga el enlace y el código de una sala podrá entrar en ella, pero no crear salas ni abrir tu biblioteca.",
  start: "De acuerdo, crear el enlace",
  opening: "Creando el enlace…",
  notInstalled:
    "Hace falta cloudflared, el programa gratuito de Cloudflare, en el equipo donde corre Sobremesa. Se instala una sola vez.",
  openTerminal: {
    windows: "En ese equipo, abre el menú Inicio, escribe PowerShell y presiona Enter.",
    macos: "En ese equipo, presiona ⌘ y Espacio, escribe Terminal y presiona Enter.",
    linux: "En ese equipo, abre la Terminal.",
  },
  paste: "Pega ahí esta línea, presiona Enter y acepta si te pregunta algo:",
  comeBack: "Cuando termine, vuelve aquí.",
  stillMissing: "Todavía no aparece. Fíjate en esa ventana: ¿terminó sin errores?",
  tryAgain: "Intentar de nuevo",
  copy: "Copiar",
  copyLink: "Copiar el enlace",
  copied: "Copiado",
  sendIt: "Envía a tus amigos este enlace o una foto del QR.",
  thenTheCode: "También van a necesitar el código de la sala.",
  mayTakeAMinute: "Un enlace nuevo puede tardar un minuto en funcionar. No apagues este equipo.",
  qr: "Código QR del enlace para quienes están lejos",
  stop: "Dejar de compartir",
  stopping: "Quienes están lejos se quedarán sin conexión, y este enlace ya no volverá a servir.",
  failed: "No se pudo crear el enlace para quienes están lejos.",
  whyItFails:
    "Revisa que este equipo tenga internet. Algunas redes de escuelas y oficinas bloquean Cloudflare: prueba con los datos de un teléfono.",
  reconnecting: "Se cortó la conexión con quienes están lejos. Reconectando…",
  mayComeBack: "Revisa el internet de este equipo. Si vuelve pronto, sirve el mismo enlace.",
  lost: "El enlace para quienes están lejos dejó de funcionar.",
  sendTheNewOne:
    "El próximo enlace será distinto, así que envíalo otra vez. Tus amigos tocan «Ya tengo un lugar», y tú los dejas entrar.",
  newLink: "Crear otro enlace",
  whatToDo: "Qué hacer",
  details: "Lo que dijo cloudflared",
};
