export { readChat } from './chats';
export { chatsIdleSince, eraseChats, exportChatsOf } from './personal-data';
