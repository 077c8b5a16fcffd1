/** @type {typeof import("./en.js").default} */
export default {
  title: "Amigos de longe",
  invite: "Convidar amigos de longe",
  showLink: "Link para quem está longe",
  whatItIs: "Você recebe um link para enviar, e seus amigos entram de onde estiverem.",
  howLongItLasts:
    "O computador com o Sobremesa precisa ficar ligado: o link só dura até o Sobremesa ser fechado.",
  throughCloudflare:
    "O jogo vai passar pela Cloudflare, uma empresa dos EUA, que poderá ver os nomes, as respostas, as cartas e as fotos da sala.",
  whatVisitorsCan:
    "Quem tiver o link e o código de uma sala poderá entrar nela, mas não criar salas nem abrir a sua biblioteca.",
  start: "Tudo bem, criar o link",
  opening: "Criando o link…",
  notInstalled:
    "É preciso ter o cloudflared, o programa gratuito da Cloudflare, no computador que roda o Sobremesa. Basta instalar uma vez.",
  openTerminal: {
    windows: "Nesse computador, abra o menu Iniciar, digite PowerShell e aperte Enter.",
    macos: "Nesse computador, aperte ⌘ e Espaço, digite Terminal e aperte Enter.",
    linux: "Nesse computador, abra o Terminal.",
  },
  paste: "Cole lá esta linha, aperte Enter e aceite se ele perguntar algo:",
  comeBack: "Quando terminar, volte aqui.",
  stillMissing: "Ele ainda não apareceu. Olhe aquela janela: terminou sem erros?",
  tryAgain: "Tentar de novo",
  copy: "Copiar",
  copyLink: "Copiar o link",
  copied: "Copiado",
  sendIt: "Mande para os seus amigos este link ou uma foto do QR code.",
  thenTheCode: "Eles também vão precisar do código da sala.",
  mayTakeAMinute: "Um link novo pode levar um minuto para funcionar. Deixe este computador ligado.",
  qr: "QR code do link para quem está longe",
  stop: "Parar de compartilhar",
  stopping: "Quem está longe vai perder a conexão, e este link não vai funcionar mais.",
  failed: "Não deu para criar o link para quem está longe.",
  whyItFails:
    "Confira se este computador tem internet. Algumas redes de escolas e empresas bloqueiam a Cloudflare: tente com os dados de um celular.",
  reconnecting: "Caiu a conexão com quem está longe. Reconectando…",
  mayComeBack: "Confira a internet deste computador. Se ela voltar logo, o link continua o mesmo.",
  lost: "O link para quem está longe parou de funcionar.",
  sendTheNewOne:
    "O próximo link será outro, então mande de novo. Seus amigos tocam em “Já tenho um lugar”, e você libera a entrada.",
  newLink: "Criar outro link",
  whatToDo: "O que fazer",
  details: "O que o cloudflared disse",
};
