export { readChat } from './chats';
export { countChats } from './operations/list-chats';
export { chatsIdleSince, eraseChats, exportChatsOf } from './personal-data';
